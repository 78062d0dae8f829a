format:
  html:
    theme: default
    html-math-method: mathml
    toc: true

website:
  search: true
  navbar:
    search: true
  sidebar:
    style: floating
    contents:
      - index.ipynb
      - section: Data
        contents: data/*.ipynb
      - section: The attack
        contents: attack/*.ipynb
      - section: Metrics
        contents: eval/*.ipynb
      - section: The audit
        contents: auditing/*.ipynb
      - section: Clinical text
        contents: clinical/*.ipynb
      - section: Results
        contents: studies/*.ipynb
      - section: Reference
        contents:
          - api.ipynb
          - cli.ipynb
          - base/00_errors.ipynb
          - base/01_storage.ipynb
          - base/02_runtime.ipynb
          - base/03_cache.ipynb
          - base/04_remote.ipynb
