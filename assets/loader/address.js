// Where this copy of the game is, and where a link made in it should send other people.
import { BUILD } from "build:values";

const LOOPBACK = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/;

export const ownUrl = BUILD.oneFile ? "" : new URL(".", location.href).href;
export const siteUrl = ownUrl && !LOOPBACK.test(location.hostname) ? ownUrl : BUILD.publishedAt || ownUrl;
