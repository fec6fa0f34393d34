export const colourOf = (seat: number): string => (seat === 0 ? '#2dff8f' : '#ff3d5a');
