import type { Plugin } from "vite";

/**
 * Sonner adds a <style> element when imported, which the Content-Security-Policy forbids.
 * The page imports Sonner's stylesheet as a file, so that call can go.
 */
export function withoutInlineStyles(): Plugin {
  return {
    name: "without-inline-styles",
    transform(code, id) {
      if (!id.endsWith("/sonner/dist/index.mjs")) return null;
      const stripped = code.replace(/^__insertCSS\(".*$/m, "");
      if (stripped === code) this.error("Sonner no longer injects its styles in the known way");
      return { code: stripped, map: null };
    },
  };
}
