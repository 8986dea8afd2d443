"""Card packs: an owner's values in YAML, CSV or XLSX."""
