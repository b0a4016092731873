// electron-vite does not download Electron's binary by itself; importing the package does.
if (!process.env.ELECTRON_EXEC_PATH) await import('electron')
