// It shows alerts, and the member's own pledge when the network fails. It caches no screen and no
// call, so none can ever show a stale request.
import type { PushMessage } from '@veersetu/contracts/push-message';
import { keptPage } from '../pledge/offline/kept-page';

// The app is checked against the DOM's types, which cannot be mixed with a worker's.
interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}
interface Events {
  install: Extendable;
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
  push: Extendable & { data: { json(): PushMessage } | null };
  notificationclick: Extendable & { notification: Notification };
}
declare const self: {
  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: (event: Events[Type]) => void,
  ): void;
  skipWaiting(): Promise<void>;
  registration: ServiceWorkerRegistration;
  clients: { openWindow(url: string): Promise<unknown> };
};

self.addEventListener('install', (event) => event.waitUntil(self.skipWaiting()));

self.addEventListener('fetch', (event) => {
  if (event.request.mode !== 'navigate') return;
  const kept = keptPage().catch(() => undefined);
  event.respondWith(fetch(event.request).catch(async () => (await kept) ?? Response.error()));
});

self.addEventListener('push', (event) => {
  if (!event.data) return;
  const { title, url, ...options } = event.data.json();
  event.waitUntil(
    self.registration.showNotification(title, { ...options, icon: '/icon-192.png', data: url }),
  );
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(String(event.notification.data)));
});
