"""Charts: which one fits a result, as Vega-Lite for programs and the app, and as a picture for files."""
