export default { base: "./", build: { target: "es2022" }, preview: { host: "127.0.0.1" } };
