"""The cells and pictures of XLSX, ODS and XLS files."""
