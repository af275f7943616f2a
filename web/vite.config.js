import { VitePWA } from "vite-plugin-pwa";

const icon = (side) => ({
  src: `icon-${side}.png`,
  sizes: `${side}x${side}`,
  type: "image/png",
  purpose: "any maskable",
});

const offline = VitePWA({
  injectRegister: "script-defer",
  manifest: {
    name: "ninefold: Sudoku solver and tutor",
    short_name: "ninefold",
    description: "Solve a Sudoku, get a hint without a spoiler, or have every step explained.",
    theme_color: "#f5f2ea",
    background_color: "#f5f2ea",
    icons: [icon(192), icon(512)],
  },
  workbox: {
    // A release is kept whole, so that no tab ever needs a file that the server has dropped. A new one takes over
    // once it is whole too, and the tabs then load it.
    clientsClaim: true,
    skipWaiting: true,
    globPatterns: ["**/*.{html,js,css,wasm}"],
    maximumFileSizeToCacheInBytes: 8_000_000,
  },
});

export default {
  base: "./",
  build: {
    // docs/web.md states these as the oldest browsers.
    target: ["chrome111", "edge111", "firefox115", "safari16.4", "ios16.4"],
    license: { fileName: "LICENSE-SCRIPTS.md" },
  },
  plugins: [offline],
  preview: { host: "127.0.0.1" },
};
