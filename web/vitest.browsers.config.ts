import { defineConfig } from 'vitest/config';

// The journeys in Firefox and WebKit, which scripts/check-browsers runs.
export default defineConfig({
  test: {
    include: ['tests/browsers/*.journey.ts'],
    testTimeout: 600_000,
    hookTimeout: 180_000,
    fileParallelism: false,
  },
});
