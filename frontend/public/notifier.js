// A service worker with one job: a tap on a "your turn" notification leads to its table.
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});

async function show(url) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find((candidate) => candidate.url === url);
  await (tab ? tab.focus() : self.clients.openWindow(url));
}
