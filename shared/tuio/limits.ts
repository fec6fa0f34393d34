/** The most that UDP or the reference TCP sender can carry. A frame of 30 blobs takes 3 kB. */
export const MAX_PACKET_BYTES = 65_536;
/** The most contacts in one frame of one sender. Two sets of tokens and eight hands make about a hundred. */
export const MAX_CONTACTS = 1024;
/** The most streams at a time. A sender has up to three: for its cursors, its blobs and its markers. */
export const MAX_STREAMS = 96;
