torch._six: {pkg: torch, removed: "2.0", use: "write `math.inf` for `inf`, `str` for `string_classes` and `collections.abc` for `container_abcs`"}
torch._six.container_abcs: {pkg: torch, removed: "1.9", use: "write `import collections.abc as container_abcs`"}
torch._six.int_classes: {pkg: torch, removed: "1.9", use: "write `int`"}
torch._six.PY3: {pkg: torch, removed: "1.8", use: "write `True`"}
torch.utils.serialization.load_lua: {pkg: torch, removed: "1.0", use: "read the file with the package torchfile"}
torch.legacy: {pkg: torch, removed: "1.0", use: "use `torch.nn`"}
torch.rfft: {pkg: torch, removed: "1.8", use: "use `torch.fft.rfft`, which works on complex tensors"}
torch.irfft: {pkg: torch, removed: "1.8", use: "use `torch.fft.irfft`, which works on complex tensors"}
torch.gesv: {pkg: torch, removed: "1.2", use: "use `torch.linalg.solve`"}
torch.potrf: {pkg: torch, removed: "1.2", use: "use `torch.linalg.cholesky`"}
torch.autograd.gradcheck.zero_gradients: {pkg: torch, removed: "1.9", use: "call `x.grad.zero_()`"}
torch._utils._accumulate: {pkg: torch, removed: "2.3", use: "use `itertools.accumulate`"}
torch.utils.data.dataloader._DataLoaderIter: {pkg: torch, removed: "1.2", use: "use `iter(loader)`"}
torch.distributed.elastic.agent.server.api.log: {pkg: torch, removed: "2.4", use: "write `logger`"}
_MultiProcessingDataLoaderIter.next: {pkg: torch, removed: "1.13", use: "write `next(iterator)`"}
_SingleProcessDataLoaderIter.next: {pkg: torch, removed: "1.13", use: "write `next(iterator)`"}
ReduceLROnPlateau(verbose): {pkg: torch, removed: "2.7", use: "remove `verbose`, and log `get_last_lr()`", obsolete: true}
CosineAnnealingLR(verbose): {pkg: torch, removed: "2.7", use: "remove `verbose`, and log `get_last_lr()`", obsolete: true}
StepLR(verbose): {pkg: torch, removed: "2.7", use: "remove `verbose`, and log `get_last_lr()`", obsolete: true}
MultiStepLR(verbose): {pkg: torch, removed: "2.7", use: "remove `verbose`, and log `get_last_lr()`", obsolete: true}
LambdaLR(verbose): {pkg: torch, removed: "2.7", use: "remove `verbose`, and log `get_last_lr()`", obsolete: true}
ExponentialLR(verbose): {pkg: torch, removed: "2.7", use: "remove `verbose`, and log `get_last_lr()`", obsolete: true}
OneCycleLR(verbose): {pkg: torch, removed: "2.7", use: "remove `verbose`, and log `get_last_lr()`", obsolete: true}
CosineAnnealingWarmRestarts(verbose): {pkg: torch, removed: "2.7", use: "remove `verbose`, and log `get_last_lr()`", obsolete: true}
cuda(async): {pkg: torch, removed: "1.0", use: "write `non_blocking`"}
torch.compile: {pkg: torch, added: "2.0", use: "remove the `torch.compile` call"}
torch._dynamo: {pkg: torch, added: "2.0"}
torch.func: {pkg: torch, added: "2.0"}
torch.set_default_device: {pkg: torch, added: "2.0"}
torch.compiler: {pkg: torch, added: "2.1"}
torch.compiler.is_compiling: {pkg: torch, added: "2.3"}
torch.amp.GradScaler: {pkg: torch, added: "2.3", use: "write `torch.cuda.amp.GradScaler()`"}
torch.amp.custom_fwd: {pkg: torch, added: "2.4", use: "write `torch.cuda.amp.custom_fwd`"}
torch.amp.custom_bwd: {pkg: torch, added: "2.4", use: "write `torch.cuda.amp.custom_bwd`"}
torch.amp: {pkg: torch, added: "1.12", use: "write `torch.cuda.amp`"}
torch.autocast: {pkg: torch, added: "1.10", use: "write `torch.cuda.amp.autocast()`"}
torch.cuda.amp: {pkg: torch, added: "1.5"}
torch.cuda.amp.autocast: {pkg: torch, added: "1.6"}
torch.cuda.is_bf16_supported: {pkg: torch, added: "1.10"}
torch.cuda.mem_get_info: {pkg: torch, added: "1.10"}
torch.cuda.OutOfMemoryError: {pkg: torch, added: "1.13"}
torch.inference_mode: {pkg: torch, added: "1.9", use: "write `torch.no_grad()`"}
torch.fx: {pkg: torch, added: "1.8"}
torch.profiler: {pkg: torch, added: "1.8"}
torch.linalg: {pkg: torch, added: "1.7"}
torch.concat: {pkg: torch, added: "1.10", use: "write `torch.cat`"}
torch.float8_e4m3fn: {pkg: torch, added: "2.1"}
torch.float8_e5m2: {pkg: torch, added: "2.1"}
torch.uint16: {pkg: torch, added: "2.3"}
torch.uint32: {pkg: torch, added: "2.3"}
torch.uint64: {pkg: torch, added: "2.3"}
torch.int1: {pkg: torch, added: "2.6"}
torch.get_default_device: {pkg: torch, added: "2.3"}
torch.xpu: {pkg: torch, added: "2.3"}
torch.accelerator: {pkg: torch, added: "2.6"}
torch.mps: {pkg: torch, added: "2.0"}
torch.backends.mps: {pkg: torch, added: "1.12"}
torch.set_float32_matmul_precision: {pkg: torch, added: "1.12"}
torch.library.register_fake: {pkg: torch, added: "2.4"}
torch.library.custom_op: {pkg: torch, added: "2.4"}
torch.serialization.add_safe_globals: {pkg: torch, added: "2.4"}
torch.serialization.safe_globals: {pkg: torch, added: "2.5"}
torch.utils._pytree.register_pytree_node: {pkg: torch, added: "2.2"}
torch.nn.SiLU: {pkg: torch, added: "1.7"}
torch.nn.Mish: {pkg: torch, added: "1.9"}
torch.nn.Hardswish: {pkg: torch, added: "1.6"}
torch.nn.GELU: {pkg: torch, added: "1.4"}
torch.nn.RMSNorm: {pkg: torch, added: "2.4"}
torch.nn.Identity: {pkg: torch, added: "1.1"}
torch.nn.Flatten: {pkg: torch, added: "1.2"}
torch.nn.functional.scaled_dot_product_attention: {pkg: torch, added: "2.0"}
torch.nn.attention: {pkg: torch, added: "2.3"}
torch.nn.attention.flex_attention: {pkg: torch, added: "2.5"}
torch.nn.utils.parametrizations.weight_norm: {pkg: torch, added: "2.1", use: "use `torch.nn.utils.weight_norm`"}
torch.optim.lr_scheduler.LRScheduler: {pkg: torch, added: "2.0", use: "write `_LRScheduler`"}
torch.optim.AdamW: {pkg: torch, added: "1.2"}
torch.optim.RAdam: {pkg: torch, added: "1.10"}
torch.optim.NAdam: {pkg: torch, added: "1.10"}
torch.distributed.device_mesh: {pkg: torch, added: "2.2"}
torch.distributed.fsdp: {pkg: torch, added: "1.11"}
torch.distributed.run: {pkg: torch, added: "1.9"}
torch.distributed.tensor.DTensor: {pkg: torch, added: "2.5"}
torch.distributed.fsdp.fully_shard: {pkg: torch, added: "2.6"}
torch.distributed.fsdp.FSDPModule: {pkg: torch, added: "2.6"}
torch.distributed.all_gather_into_tensor: {pkg: torch, added: "1.13"}
torch.distributed.reduce_scatter_tensor: {pkg: torch, added: "1.13"}
load(weights_only): {pkg: torch, added: "1.13"}
Unpickler(weights_only): {pkg: torch, added: "1.13"}
meshgrid(indexing): {pkg: torch, added: "1.10"}
CrossEntropyLoss(label_smoothing): {pkg: torch, added: "1.10"}
cross_entropy(label_smoothing): {pkg: torch, added: "1.10"}
DataLoader(persistent_workers): {pkg: torch, added: "1.7"}
DataLoader(prefetch_factor): {pkg: torch, added: "1.7"}
TransformerEncoderLayer(batch_first): {pkg: torch, added: "1.9"}
MultiheadAttention(batch_first): {pkg: torch, added: "1.9"}
load_state_dict(assign): {pkg: torch, added: "2.1"}
zero_grad(set_to_none): {pkg: torch, added: "1.7"}
AdamW(fused): {pkg: torch, added: "2.0"}
init_process_group(device_id): {pkg: torch, added: "2.3"}
scaled_dot_product_attention(scale): {pkg: torch, added: "2.1"}
scaled_dot_product_attention(enable_gqa): {pkg: torch, added: "2.5"}
interpolate(antialias): {pkg: torch, added: "1.11"}
GELU(approximate): {pkg: torch, added: "1.12"}
Tensor.untyped_storage: {pkg: torch, added: "2.0"}
Tensor.nan_to_num: {pkg: torch, added: "1.8"}
Tensor.scatter_reduce_: {pkg: torch, added: "1.12"}
torch.nan_to_num: {pkg: torch, added: "1.8"}
torch.maximum: {pkg: torch, added: "1.7"}
torch.minimum: {pkg: torch, added: "1.7"}
torch.clip: {pkg: torch, added: "1.7"}
torch.vmap: {pkg: torch, added: "2.0"}
torch.isin: {pkg: torch, added: "1.10"}
torch.searchsorted: {pkg: torch, added: "1.6"}
torch.tile: {pkg: torch, added: "1.8"}
torch.frombuffer: {pkg: torch, added: "1.10"}
torch.bool: {pkg: torch, added: "1.1"}
torch.hub: {pkg: torch, added: "1.0"}
torch.utils.tensorboard: {pkg: torch, added: "1.1", use: "use the package tensorboardX"}
torch.nn.SyncBatchNorm: {pkg: torch, added: "1.1"}
torch.nn.TransformerEncoder: {pkg: torch, added: "1.2"}
torch.nn.Unflatten: {pkg: torch, added: "1.7"}
torch.nn.LazyLinear: {pkg: torch, added: "1.8"}
torch.nn.Buffer: {pkg: torch, added: "2.5"}
torch.optim.lr_scheduler.OneCycleLR: {pkg: torch, added: "1.3"}
torch.optim.lr_scheduler.LinearLR: {pkg: torch, added: "1.10"}
torch.optim.lr_scheduler.SequentialLR: {pkg: torch, added: "1.10"}
torch.optim.lr_scheduler.PolynomialLR: {pkg: torch, added: "1.13"}
torch.utils.data.IterableDataset: {pkg: torch, added: "1.2"}
torch.utils.data.default_collate: {pkg: torch, added: "1.11"}
torch.distributed.deprecated: {pkg: torch, removed: "1.2", use: "use `torch.distributed`"}
torch._thnn: {pkg: torch, removed: "1.3", use: "use `torch.nn.functional`"}
checkpoint(use_reentrant): {pkg: torch, added: "1.11"}
torch.as_tensor: {pkg: torch, added: "0.4.1", use: "write `torch.tensor` or `torch.from_numpy`"}
torch.nn.functional.interpolate: {pkg: torch, added: "0.4.1", use: "write `F.upsample`"}
