title: The data set's metadata has no `{name}`
match:
  message: 'Attribute ''(?P<name>\w+)'' does not exist in the metadata of dataset'
confidence: high
cause: >-
  Detectron2 keeps class names, keypoint names and the evaluator type in `MetadataCatalog`, apart from the samples.
  `{name}` was not set when this data set was registered, by your code or by an older detectron2 version;
  `register_coco_instances` fills in the classes only once the data is loaded.
fixes:
  - summary: >-
      After registering, call `MetadataCatalog.get(name).set({name}=...)` for both the training and the validation name.
      Keypoints need `keypoint_names` and `keypoint_flip_map`.
  - summary: For COCO files, load them once first with `DatasetCatalog.get(name)`, spelt as it was registered.
references:
  - https://github.com/facebookresearch/detectron2/blob/main/detectron2/data/catalog.py
examples:
  - log: |
      AttributeError: Attribute 'keypoint_flip_map' does not exist in the metadata of dataset 'fish_train': metadata is empty.
