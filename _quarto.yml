format:
  html:
    theme: default
    html-math-method: mathml
    toc: true
    css: site.css
    tbl-colwidths: false
    grid:
      body-width: 920px
      margin-width: 200px

website:
  search: true
  page-navigation: true
  navbar:
    search: true
  sidebar:
    style: docked
    collapse-level: 1
    contents:
      - text: Start
        href: index.ipynb
      - section: Tutorials
        contents: tutorials/*.ipynb
      - section: The method
        contents:
          - section: The paper's attack
            contents:
              - attack/01_surrogate.ipynb
              - attack/02_losses.ipynb
              - attack/03_adversarial.ipynb
              - attack/04_decoder.ipynb
              - attack/05_decoding.ipynb
              - data/14_augment.ipynb
              - attack/06_objective.ipynb
              - attack/07_train.ipynb
              - attack/11_transfer.ipynb
          - section: The guided attack
            contents:
              - attack/10_lookup.ipynb
              - attack/12_steal.ipynb
              - attack/13_lexicon.ipynb
              - attack/14_outline.ipynb
              - attack/15_guide.ipynb
              - attack/16_search.ipynb
              - attack/17_guided.ipynb
              - attack/18_reuse.ipynb
              - attack/20_keywords.ipynb
              - attack/21_relevance.ipynb
              - attack/22_numbers.ipynb
          - section: Metrics
            contents: eval/*.ipynb
          - section: The audit
            contents: auditing/*.ipynb
      - section: The case study
        contents:
          - studies/13_mimic_case_study.ipynb
          - auto: clinical/*.ipynb
      - section: Results
        contents:
          - studies/01_quality.ipynb
          - studies/16_examples.ipynb
          - studies/03_ablation.ipynb
          - studies/12_paper.ipynb
          - studies/04_audits.ipynb
          - studies/02_benchmarks.ipynb
          - section: How they are made
            contents:
              - studies/00_demo.ipynb
              - studies/05_cells.ipynb
              - studies/06_lab.ipynb
              - studies/07_experiments.ipynb
              - studies/08_reported.ipynb
              - studies/09_views.ipynb
              - studies/10_reproduce.ipynb
              - studies/11_claims.ipynb
              - studies/14_ratios.ipynb
              - studies/15_timings.ipynb
              - studies/17_throughput.ipynb
      - section: Reference
        contents:
          - cli.ipynb
          - api.ipynb
          - attack/19_methods.ipynb
          - attack/00_settings.ipynb
          - guides/formats.ipynb
          - guides/differences.ipynb
          - guides/gpu.ipynb
          - guides/cluster.ipynb
          - guides/faults.ipynb
          - section: Data
            contents: data/*.ipynb
          - section: Foundations
            contents:
              - attack/09_interface.ipynb
              - attack/08_folder.ipynb
              - auto: base/*.ipynb
              - main.ipynb
