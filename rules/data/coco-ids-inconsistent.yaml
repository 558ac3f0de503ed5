title: The COCO annotations have duplicate or mismatched ids
match:
  - message:
      - '(?P<results>Results) do not correspond to current coco set'
      - 'Annotation ids in .{0,300}are not unique'
  - type: KeyError
    stack: 'pycocotools/coco\.py in (?:loadImgs|loadAnns|loadCats|<listcomp>)'
confidence: medium
cause:
  - >-
    {results} name image ids that are not in the annotation file used for evaluation. The evaluator reads a different
    annotation file than the loader, the ids are strings on one side and integers on the other, or the results file is
    left over from another run.
  - >-
    COCO links images, annotations and results by id. Here an id is duplicated or refers to an entry that does not
    exist: files were merged without renumbering, ids are strings on one side and integers on the other, or the
    evaluator reads a different annotation file than the loader.
fixes:
  - summary: Give the evaluator the same annotation file as the validation data set.
    kind: config
  - summary: >-
      Renumber the JSON with unique integer ids, and make every `image_id` and `category_id` refer to an existing entry.
    kind: data
data_check: [duplicate-id, dangling-id]
references:
  - https://github.com/ppwwyyxx/cocoapi/blob/master/PythonAPI/pycocotools/coco.py
examples:
  - log: |
      AssertionError: Results do not correspond to current coco set
