title:
  - The ground-truth database has no objects of the class {key}
  - The ground-truth database has no objects of a sampled class
match:
  - type: KeyError
    message: '\A(?P<key>''[^'']+'')'
    source: 'db_infos\['
  - message: 'DataBaseSampler: \W{0,20}?(?P<key>\w+)\W*\Z'
  - message: 'need at least one array to stack'
    stack: 'database_sampler\.py in __call__|dbsampler\.py in sample'
confidence: medium
cause: >-
  The augmentation pastes objects from a database built with the info files, and it has no entry for {key or 'one of the
  classes'}. The class list or sample groups are still KITTI's or nuScenes's, the spelling differs, or no training label
  has that class.
fixes:
  - summary: >-
      List only your own classes in `CLASS_NAMES`, `SAMPLE_GROUPS` and `filter_by_min_points`, then regenerate the info
      files and database.
    kind: config
  - summary: Turn the sampler off (`gt_sampling` in `DISABLE_AUG_LIST`, or remove `ObjectSample`).
    kind: config
references:
  - https://github.com/open-mmlab/OpenPCDet/blob/master/pcdet/datasets/augmentor/database_sampler.py
  - https://github.com/junjie18/CMT/issues/87
examples:
  - log: |
      Traceback (most recent call last):
        File "database_sampler.py", line 103, in __init__
          self.db_infos[name].extend(infos[name])
      KeyError: 'Truck'
  - log: |
      KeyError: 'ObjectSample: "DataBaseSampler: \'trailer\'"'
  - says: 'one of the classes'
    log: |
      Traceback (most recent call last):
        File "pcdet/datasets/augmentor/database_sampler.py", line 42, in __call__
          boxes = np.stack([x['box3d_lidar'] for x in sampled], axis=0)
      ValueError: need at least one array to stack
