/** Stands in for a game's LobbyRow.tsx in the guests' page, which has no lobby. A row may bring the table's link with it. */
export const LobbyRow = undefined;
