project:
  type: website
metadata-files: [nbdev.yml, ../_quarto.yml]
filters: [no-source-links.lua]
