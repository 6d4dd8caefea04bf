"""The browser: draw, listen, store. Only this package imports `pyscript`, `pyodide` or `js`."""
