// The addresses at which a guest opens the page. The guests' page loads this, so it imports nothing.

/** The path of a seat's QR code. */
export const CODE_PATH = /^\/([A-Z2-7]{16})$/;

/** Once a device has its seat, the fragment holds its id, so that the seat outlasts a reload and the move to HTTPS. */
export const ID_FRAGMENT = /^#([\da-f]{32})$/;

/** In capitals, an address fits a QR code with fewer and larger squares. */
export const forQrCode = (address: string): string => address.toUpperCase();

/** In two groups, for reading out and typing. */
export const groupedCode = (typedCode: string): string => `${typedCode.slice(0, 4)} ${typedCode.slice(4)}`;
