"""The programs and packages that the build downloads, and its cache."""
