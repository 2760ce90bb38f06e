project:
  output-dir: _docs

website:
  title: "eeg_dwt_hms"
  site-url: "/"
  description: "Predict how experts would vote on intensive-care EEG: seizure, LPD, GPD, LRDA, GRDA or other"
  repo-branch: main
  repo-url: ""

format-links:
  - html
  - format: commonmark
    text: Markdown
