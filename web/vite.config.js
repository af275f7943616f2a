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
    clientsClaim: true,
    // The modules for pictures in and out are kept only once they have been used.
    globPatterns: ["**/*.{html,js,css}", "**/{playing,solving}*.wasm"],
    runtimeCaching: [
      {
        urlPattern: /\.wasm$/,
        handler: "CacheFirst",
        options: { cacheName: "modules", expiration: { maxEntries: 4 } },
      },
    ],
    maximumFileSizeToCacheInBytes: 5_000_000,
  },
});

export default {
  base: "./",
  // docs/web.md states these as the oldest browsers.
  build: { target: ["chrome111", "edge111", "firefox115", "safari16.4", "ios16.4"] },
  plugins: [offline],
  preview: { host: "127.0.0.1" },
};
