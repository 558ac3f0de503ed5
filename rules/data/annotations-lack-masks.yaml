title: The model needs masks or keypoints that the annotations lack
match:
  - message:
      - 'Cannot find field ''gt_(?:masks|keypoints)'''
  - message: 'The length of values \d+ is not consistent with the length of this :obj:.?InstanceData'
    source: 'masks'
  - type: KeyError
    message: '\A''gt_(?:poly|segm)'
  - message: 'Invalid poly type: '
  - message: 'assert .gt_(?:poly|segm). in '
  - type: AssertionError
    source: 'assert .gt_(?:poly|segm). in '
capture: '(?P<field>gt_poly|gt_segm)\b'
confidence: medium
cause: >-
  The mask or keypoint head is on, and an image has no such annotation. The data set has boxes only or empty
  `segmentation` lists, the data config is a detection one that does not load them, or the mapper dropped every instance
  of an image.
fixes:
  - summary: >-
      In PaddleDetection, a mask model needs `gt_poly` in `data_fields`, as in `coco_instance.yml`, and a `segmentation`
      polygon in every annotation. Leave it out for a detection model.
    kind: config
    when: field
  - summary: >-
      If the data has only boxes, train a detection model such as Faster R-CNN instead of Mask R-CNN, or set
      `MODEL.MASK_ON` to False.
    kind: config
  - summary: >-
      Otherwise add a `segmentation` polygon to every annotation (COCO format), and filter out images with no instances.
    kind: data
references:
  - https://github.com/facebookresearch/detectron2/blob/main/detectron2/structures/instances.py
  - https://github.com/PaddlePaddle/PaddleX/issues/1365
examples:
  - log: |
      AttributeError: Cannot find field 'gt_masks' in the given Instances!
  - log: |
      KeyError: 'gt_poly'
  - log: |
      AssertionError: Invalid poly type: <class 'NoneType'>
  - says: "data_fields"
    log: |
      Traceback (most recent call last):
        File "operators.py", line 90, in apply
          assert 'gt_poly' in sample
      AssertionError
