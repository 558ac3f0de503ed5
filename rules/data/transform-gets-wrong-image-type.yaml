title: A transform got the wrong type of image
match:
  message:
    - '(?:pic|img) should be (?:a )?(?:PIL Image|Tensor)'
    - '(?:tensor|Input tensor) (?:should be a torch tensor|is not a torch image)'
    - 'Unexpected type <class ''(?:numpy\.ndarray|PIL)'
    - 'Expected (?:Ptr<)?cv::UMat>? for argument'
    - '(?:src|img|image|mat)\d? is not a numpy array, neither a scalar'
    - 'You have to pass data to augmentations as named arguments'
    - '''(?:\w+ImageFile|Image)'' object (?:has no attribute ''(?:shape|to|astype|dim)''|is not subscriptable)'
capture:
  - 'Got <class .(?P<text>str|pathlib\.\w*Path).>'
  - 'Got <class .(?P<number>int|float|numpy\.(?:int|float)\d+).>'
  - 'Got <class .(?P<container>list|tuple|dict).>'
  - 'should be PIL Image\. Got <class .(?P<array>numpy\.ndarray)|Unexpected type <class .(?P<array>numpy\.ndarray)'
  - 'or ndarray\. Got <class .(?P<flat>numpy\.ndarray)'
confidence: medium
cause:
  - >-
    The transform got a tensor that it does not accept{'' if 'Got <class' in error_message and 'torch.Tensor' in
    error_message or 'not a torch image' in error_message else None}. Either the transforms are in the wrong order
    (`ToTensor` twice or too early, or `Normalize` before it), or torchvision is too old: before version 0.8, most
    transforms took only PIL images, and `Normalize` no 4D batch.
  - >-
    The transform got a `{text}`, probably the file path, instead of an image. The image was never loaded from the file.
  - >-
    The transform got a number (`{number}`) instead of an image. It is applied to the label too, or image and label are
    swapped.
  - >-
    The transform got a Python {container} instead of one image. It was applied to a list of images or to the whole
    sample with its label, and takes a single PIL image, NumPy array or tensor.
  - >-
    `ToTensor` got a `{flat}` that is not an image: it takes only arrays of 2 or 3 dimensions, and this is probably a
    row of features, a label or a whole batch.
  - >-
    The transform takes a PIL image and got a `{array}`, as OpenCV and scikit-image return. torchvision's `Resize`,
    crops and flips do not accept NumPy arrays, so the array must be converted first, or the transforms are in the wrong
    order.
  - >-
    PIL images, NumPy arrays and tensors are not interchangeable. The transforms are in the wrong order (`ToTensor`
    twice, or `Normalize` before it), or torchvision was given an OpenCV array, or OpenCV or Albumentations a PIL image
    or tensor.
fixes:
  - summary: >-
      Load the image first: `transform(Image.open(path).convert("RGB"))`.
    when: text
  - summary: >-
      Transform only the image, and return the label as it is or as `torch.tensor(label)`.
    when: number
  - summary: >-
      Apply the transform to each image on its own, such as `transform(sample["image"])`, or convert a list of pixel
      values with `np.array(...)`.
    when: container
  - summary: >-
      For data that is not an image, drop the transform and use `torch.from_numpy(array)`.
    when: flat
  - summary: >-
      Convert the array with `Image.fromarray(array)`, or start the pipeline with `transforms.ToPILImage()`.
    when: array
  - summary: >-
      Order the pipeline: PIL transforms, then `ToTensor()` once, then `Normalize`. Convert an array first with
      `Image.fromarray(array)`.
  - summary: >-
      Give OpenCV and Albumentations a contiguous array, `np.array(image)`, and call the latter as
      `transform(image=array)["image"]`.
  - summary: >-
      If torchvision is older than 0.8, upgrade torchvision together with torch. Otherwise convert the tensor with
      `ToPILImage()`, or transform each image of a batch on its own.
    kind: environment
    when: "'torch.Tensor' in error_message or 'not a torch image' in error_message"
references:
  - https://github.com/pytorch/vision/blob/v0.15.2/torchvision/transforms/functional.py
  - https://github.com/rotemtzaban/STIT/pull/17
examples:
  - log: |
      TypeError: pic should be PIL Image or ndarray. Got <class 'torch.Tensor'>
  - origin: reproduced
    log: |
      Traceback (most recent call last):
        File "train.py", line 1, in <module>
          small = cv2.resize(Image.open('ok.jpg'), (64, 64))
      cv2.error: OpenCV(5.1.0) :-1: error: (-5:Bad argument) in function 'resize'
      > Overload resolution failed:
      >  - src is not a numpy array, neither a scalar
      >  - Expected Ptr<cv::UMat> for argument 'src'
  - says: Load the image first
    log: |
      TypeError: img should be PIL Image. Got <class 'str'>
  - says: 'label too'
    log: |
      TypeError: pic should be PIL Image or ndarray. Got <class 'int'>
  - says: 'torch.from_numpy'
    log: |
      TypeError: pic should be PIL Image or ndarray. Got <class 'numpy.ndarray'>
  - says: 'whole sample'
    log: |
      TypeError: pic should be PIL Image or ndarray. Got <class 'dict'>
  - says: 'ToPILImage'
    log: |
      TypeError: img should be PIL Image. Got <class 'numpy.ndarray'>
