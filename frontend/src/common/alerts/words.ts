export const words = {
  onThisDevice: "Notify me on this device",
  fromThisTable: "Notifications from this table",
  /** Why alerts can't reach a closed page, and what would help. */
  obstacles: {
    plainHttp: "Notifications need a secure address. Whoever runs this server can turn on HTTPS.",
    homeScreen:
      "For notifications on an iPhone or iPad, choose Share and “Add to Home Screen”, and open Facedown from there. If your tables are missing there, “Play on another device” brings them.",
    unsupported:
      "This browser can’t show notifications. Firefox, Chrome and Safari can, outside private windows.",
    blocked: "This browser is blocking notifications. Allow them in its settings for this site.",
    noPush:
      "You will be notified only while your table is open in a tab. For more, leave private browsing, or turn on push messaging in this browser’s settings.",
    noServer: "The server could not be reached, so notifications will start on your next visit.",
  },
};
