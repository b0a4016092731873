import { serveThread } from '../campaign/threads'
import { cancelledWords, writeExport } from './export-job'

await serveThread(cancelledWords, writeExport)
