"""Programs that write generated files in src/. They are not installed with the package."""
