title:
  - A normalization layer is sized for {want} features and gets {got or dims(shape)[-1]}
  - A normalization layer is sized for a different number of features
match:
  - message:
      - 'running_?mean should contain (?P<got>\d+) elements? not (?P<want>\d+)'
      - 'to match num_features \((?P<want>\d+)\), but got: (?P<got>\d+)'
      - 'Given normalized_shape(?:=| is )\[(?P<want>\d+)\], expected input with shape \[[^\]]*\], but got input (?:of size|shape) ?(?:torch\.Size\()?(?P<shape>\[[\d, ]+\])'
      - 'Given normalized_shape(?:=| is )\['
      - 'the shape of scale must equal to \[(?P<got>\d+)\] ?But received: the shape of scale is \[(?P<want>\d+)\]'
      - 'number of channels in input, but got weight of shape \[(?P<want>\d+)\] and input of shape \[\d+, (?P<got>\d+)'
  - message: 'Op\(group_norm\) must be equal to the number of channels'
confidence: medium
cause:
  - >-
    GroupNorm was built with a `num_channels` that does not match the number of channels in its input{'' if 'group_norm'
    in error_message else None}. Either the previous layer's output channels were changed without it, or the data layout
    (NCHW or NHWC) is wrong.
  - >-
    The layer was built for {want} channels (num_features), but the layer before it gives {got or dims(shape)[-1]}.
    Either one width was changed without the other, or the axes are in another order: BatchNorm reads axis 1, and
    LayerNorm the last axis. In a first layer, the data has a different number of features (channels, columns,
    keypoints) from the model config.
  - >-
    LayerNorm's normalized_shape must equal the last axes of its input. When it includes height and width, it
    fits only one image size.
fixes:
  - summary: >-
      Set GroupNorm's `num_channels` to the number of channels that the previous layer outputs.
    when: '''group_norm'' in error_message'
  - summary: Set the normalization layer's size (num_features, normalized_shape) to {got or dims(shape)[-1]}.
    kind: config
    set: {setting: in_features, was: '{want}', to: '{got or dims(shape)[-1]}'}
  - summary:
      - >-
        If the {want} features lie on another axis, transpose first: `bn(x.transpose(1, 2)).transpose(1, 2)` for
        (batch, length, features).
      - Build the layer with the input's trailing shape, or use the input size that the model was built for.
  - summary: >-
      If it is the first layer, use the config that matches your data's channels, columns or keypoints, or convert the
      data to the layout that the config expects.
    kind: config
references:
  - https://github.com/pytorch/pytorch/blob/v1.13.1/aten/src/ATen/native/Normalization.cpp
examples:
  - says: to 64
    origin: reproduced
    log: |
      RuntimeError: running_mean should contain 64 elements not 32
  - says: to 96
    origin: reproduced
    log: |
      RuntimeError: Given normalized_shape=[128], expected input with shape [*, 128], but got input of size[8, 10, 96]
  - says: to 64
    origin: reproduced
    log: |
      ValueError: (InvalidArgument) ShapeError: the shape of scale must equal to [64]But received: the shape of scale is [32]
        [Hint: Expected scale.dims()[0] == C, but received scale.dims()[0]:32 != C:64.] (at /paddle/paddle/phi/infermeta/multiary.cc:1005)
  - log: |
      ValueError: (InvalidArgument) The Input(Scale)'s first dimension size of Op(group_norm) must be equal to the number of channels.
