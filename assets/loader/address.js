// Where this copy of the game is, and where a link made in it should send other people.
import { BUILD } from "build:values";

const LOOPBACK = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/;

export function addresses() {
  const own = BUILD.oneFile ? "" : new URL(".", location.href).href;
  return {
    siteUrl: own && !LOOPBACK.test(location.hostname) ? own : BUILD.publishedAt || own,
    singleFileUrl: own && `${own}twelve-chips.html`,
  };
}
