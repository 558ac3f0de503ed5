title: '`roc_auc_score` is not set up for more than two classes'
match:
  message:
    - 'multi_class must be in \(.ovo., .ovr.\)'
    - 'Target scores need to be probabilities for multiclass roc_auc'
    - 'Number of classes in y_true not equal to the number of columns in .y_score'
confidence: high
cause: >-
  `roc_auc_score` is binary by default, and these labels or scores have more than two classes. Its multiclass form needs
  `multi_class=` and a probability (not a logit) for every class, and every class must occur among the labels that are
  scored.
fixes:
  - summary: >-
      Call `roc_auc_score(y, probabilities, multi_class="ovr")` with the softmax or `predict_proba` output, or replace
      the binary metric with your library's multiclass one.
  - summary: Score the whole validation set, not each batch, and split it with `stratify=y` so that no class is missing.
  - summary: If the task is binary, print `np.unique(y)`, and drop or remap the extra values, such as -1 or 255.
    kind: data
references: [https://github.com/scikit-learn/scikit-learn/blob/main/sklearn/metrics/_ranking.py]
examples:
  - origin: reproduced
    log: "ValueError: multi_class must be in ('ovo', 'ovr')"
