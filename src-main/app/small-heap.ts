import { setFlagsFromString } from 'node:v8'

/**
 * Keeps V8's heap near its present size while a long job runs on the main thread. An export holds one page at a time, but
 * V8 would take the steady garbage as a reason to grow both generations. The size limits themselves are fixed at start-up.
 */
export async function withSmallHeap(job: () => Promise<void>): Promise<void> {
  setFlagsFromString('--semi-space-growth-factor=1 --heap-growing-percent=30')
  try {
    await job()
  } finally {
    setFlagsFromString('--semi-space-growth-factor=2 --heap-growing-percent=0')
  }
}
