# nbdev insists on nbs/nbdev.yml, but it is not included: it assumes a public address.
project:
  type: website
  output-dir: _docs

format:
  html:
    theme: default # loads no fonts from the web
    css: site.css
    toc: true
    html-math-method: mathml

filters: [readme.lua]

website:
  title: eeg_dwt_hms
  page-navigation: true
  sidebar:
    style: docked
    search: true
    collapse-level: 1
    contents:
      - text: Start here
        href: index.ipynb
      - section: Tutorials
        contents:
          - auto: "tutorials/*.ipynb"
      - section: On Kaggle
        href: kaggle/index.ipynb
        contents: [kaggle/train/train.ipynb, kaggle/submit/submit.ipynb]
      - model_card.ipynb
      - formats.ipynb
      - api.ipynb
      - text: "---"
      - section: 1. Groundwork
        contents:
          - auto: "/0*.ipynb"
      - section: 2. Signals
        contents:
          - auto: "/1*.ipynb"
      - section: 3. Recordings and labels
        contents:
          - auto: "/2[0-4]*.ipynb"
      - section: 4. Simulation
        contents:
          - auto: "/2[5-9]*.ipynb"
      - section: 5. Features
        contents:
          - auto: "/3*.ipynb"
      - section: 6. Folds and scores
        contents:
          - auto: "/4*.ipynb"
      - section: 7. mRMR and its study
        contents:
          - auto: "/5*.ipynb"
      - section: 8. Models
        contents:
          - auto: "/6*.ipynb"
      - section: 9. Outputs
        contents:
          - auto: "/7*.ipynb"
      - section: 10. Commands and tools
        contents:
          - auto: "/9*.ipynb"
      - text: "---"
      - section: Benchmarks
        contents:
          - auto: "benchmarks/*.ipynb"
      - contributing.ipynb
      - references.ipynb
