"""Scripts that the build runs inside Pyodide. Each has `main(json) -> json`."""
