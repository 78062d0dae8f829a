project:
  type: website
metadata-files: [nbdev.yml, ../_quarto.yml]
