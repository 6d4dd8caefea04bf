// The page's side of the service worker: offline readiness, and the offer of a new release.
import { BUILD } from "build:values";
import { embedded } from "./frame.js";
import { keepSnapshot } from "./snapshot.js";

const UPDATE_CHECK_MS = 60 * 60 * 1000;
const RELOAD_PATIENCE_MS = 8000;

function serviceWorkers() {
  try {
    return BUILD.oneFile ? undefined : navigator.serviceWorker;
  } catch {
    return undefined; // A sandboxed frame may not even look.
  }
}

export const isKept = () => Boolean(serviceWorkers()?.controller);

export async function keepOffline(report) {
  const workers = serviceWorkers();
  if (!workers) return;
  // Someone who reads a post has not asked to keep the game, but may have it already.
  const own = BUILD.page ? [`${BUILD.page}-sw.js`, { scope: BUILD.page }] : ["sw.js"];
  const registration = await (embedded ? workers.getRegistration() : workers.register(...own));
  if (!registration) return;
  const look = async () => {
    registration.installing?.addEventListener("statechange", look);
    const { active, waiting } = registration;
    if (active?.state !== "activated") return;
    // Another tab may have switched to the new release already.
    const { release, isWhole } = await statusOf(waiting ?? active);
    if (release === BUILD.release && isWhole) await keepSnapshot();
    // After a forced reload it is the page, not the worker, that is the newer.
    const isAhead = !waiting && !workers.controller;
    report({ offlineReady: isWhole, updateReady: release !== BUILD.release && !isAhead });
    if (release === BUILD.release) (waiting ?? active).postMessage(waiting ? "take-over" : "tidy");
  };
  for (const worker of [registration.waiting, registration.active]) worker?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", look);
  look();
  const check = () => registration.update().catch(() => {});
  setInterval(check, UPDATE_CHECK_MS);
  addEventListener("online", check);
  if (registration.active && !registration.installing) check();
}

function statusOf(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("status", [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

const changeOf = (worker) => new Promise((resolve) => worker.addEventListener("statechange", resolve));

// A page that fails at its start has had no time to look for the release that mends it.
async function takeNewestRelease() {
  const registration = await serviceWorkers().getRegistration();
  if (!registration.waiting && !registration.installing) await registration.update();
  if (registration.installing) await changeOf(registration.installing);
  const { waiting } = registration;
  waiting.postMessage("take-over");
  await changeOf(waiting);
}

// With no worker, no network or nothing newer, it is a plain reload.
export async function reloadOnNewestRelease() {
  const patience = new Promise((resolve) => setTimeout(resolve, RELOAD_PATIENCE_MS));
  await Promise.race([takeNewestRelease().catch(() => {}), patience]);
  location.reload();
}
