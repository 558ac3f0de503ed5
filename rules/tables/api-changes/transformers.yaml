transformers.AdamW: {pkg: transformers, removed: "4.50", use: "use `torch.optim.AdamW`"}
transformers.optimization.AdamW: {pkg: transformers, removed: "4.50", use: "use `torch.optim.AdamW`"}
transformers.deepspeed: {pkg: transformers, removed: "4.46", use: "import from `transformers.integrations.deepspeed`"}
transformers.modeling_bert: {pkg: transformers, removed: "4.0", use: "import the class from `transformers`, or from `transformers.models`"}
transformers.tokenization_bert: {pkg: transformers, removed: "4.0", use: "import the class from `transformers`, or from `transformers.models`"}
transformers.configuration_bert: {pkg: transformers, removed: "4.0", use: "import the class from `transformers`, or from `transformers.models`"}
transformers.modeling_roberta: {pkg: transformers, removed: "4.0", use: "import the class from `transformers`, or from `transformers.models`"}
transformers.modeling_gpt2: {pkg: transformers, removed: "4.0", use: "import the class from `transformers`, or from `transformers.models`"}
transformers.modeling_bart: {pkg: transformers, removed: "4.0", use: "import the class from `transformers`, or from `transformers.models`"}
transformers.modeling_t5: {pkg: transformers, removed: "4.0", use: "import the class from `transformers`, or from `transformers.models`"}
transformers.modeling_auto: {pkg: transformers, removed: "4.0", use: "import the class from `transformers`, or from `transformers.models`"}
transformers.modeling_albert: {pkg: transformers, removed: "4.0", use: "import the class from `transformers`, or from `transformers.models`"}
transformers.generation_utils: {pkg: transformers, removed: "4.40", use: "import from `transformers.generation`"}
transformers.generation_logits_process: {pkg: transformers, removed: "4.25", use: "import from `transformers.generation`"}
transformers.generation_beam_search: {pkg: transformers, removed: "4.25", use: "import from `transformers.generation`"}
transformers.WarmupLinearSchedule: {pkg: transformers, removed: "2.2", use: "use `get_linear_schedule_with_warmup`"}
transformers.top_k_top_p_filtering: {pkg: transformers, removed: "4.39", use: "use `TopKLogitsWarper` and `TopPLogitsWarper`"}
transformers.is_torch_tpu_available: {pkg: transformers, removed: "4.51", use: "write `is_torch_xla_available`"}
transformers.utils.is_torch_tpu_available: {pkg: transformers, removed: "4.51", use: "write `is_torch_xla_available`"}
transformers.cached_path: {pkg: transformers, removed: "4.22", use: "use `huggingface_hub.hf_hub_download`"}
transformers.file_utils.cached_path: {pkg: transformers, removed: "4.22", use: "use `huggingface_hub.hf_hub_download`"}
transformers.file_utils.hf_bucket_url: {pkg: transformers, removed: "4.22", use: "use `huggingface_hub.hf_hub_download`"}
transformers.AutoModelWithLMHead: {pkg: transformers, removed: "5.0", use: "use `AutoModelForCausalLM` or `AutoModelForMaskedLM`"}
transformers.AutoModelForVision2Seq: {pkg: transformers, removed: "5.0", use: "use `AutoModelForImageTextToText`"}
transformers.TFAutoModel: {pkg: transformers, removed: "5.0", use: "use the PyTorch class, as TensorFlow and Flax models are gone", note: &tf-class "Before 5.0, it can also be missing because TensorFlow is not installed."}
transformers.TFBertModel: {pkg: transformers, removed: "5.0", use: "use the PyTorch class, as TensorFlow and Flax models are gone", note: *tf-class}
transformers.TFAutoModelForSequenceClassification: {pkg: transformers, removed: "5.0", use: "use the PyTorch class, as TensorFlow and Flax models are gone", note: *tf-class}
transformers.TFBertForSequenceClassification: {pkg: transformers, removed: "5.0", use: "use the PyTorch class, as TensorFlow and Flax models are gone", note: *tf-class}
transformers.TFPreTrainedModel: {pkg: transformers, removed: "5.0", use: "use the PyTorch class, as TensorFlow and Flax models are gone", note: *tf-class}
transformers.FlaxAutoModel: {pkg: transformers, removed: "5.0", use: "use the PyTorch class, as TensorFlow and Flax models are gone"}
transformers.TFTrainer: {pkg: transformers, removed: "4.37", use: "use Keras `model.fit`", note: *tf-class}
transformers.TextDataset: {pkg: transformers, removed: "5.0", use: 'use `datasets.load_dataset("text", ...)`'}
transformers.LineByLineTextDataset: {pkg: transformers, removed: "5.0", use: 'use `datasets.load_dataset("text", ...)`'}
transformers.TRANSFORMERS_CACHE: {pkg: transformers, removed: "5.0", use: "use `huggingface_hub.constants.HF_HUB_CACHE`"}
transformers.utils.TRANSFORMERS_CACHE: {pkg: transformers, removed: "5.0", use: "use `huggingface_hub.constants.HF_HUB_CACHE`"}
transformers.HybridCache: {pkg: transformers, removed: "5.0", use: "use `StaticCache`"}
transformers.BeamSearchScorer: {pkg: transformers, removed: "4.57", use: "call `generate(num_beams=N)`"}
transformers.ViTFeatureExtractor: {pkg: transformers, removed: "5.0", use: "use `ViTImageProcessor`"}
transformers.CLIPFeatureExtractor: {pkg: transformers, removed: "5.0", use: "use `CLIPImageProcessor`"}
transformers.modeling_utils.apply_chunking_to_forward: {pkg: transformers, removed: "4.56", use: "import it from `transformers.pytorch_utils`"}
transformers.modeling_utils.find_pruneable_heads_and_indices: {pkg: transformers, removed: "4.56", use: "import it from `transformers.pytorch_utils`"}
transformers.modeling_utils.prune_linear_layer: {pkg: transformers, removed: "4.56", use: "import it from `transformers.pytorch_utils`"}
transformers.modeling_utils.Conv1D: {pkg: transformers, removed: "4.56", use: "import it from `transformers.pytorch_utils`"}
transformers.modeling_utils.shard_checkpoint: {pkg: transformers, removed: "4.47", use: "use `huggingface_hub.split_torch_state_dict_into_shards`"}
transformers.modeling_utils.no_init_weights: {pkg: transformers, removed: "5.0", use: "import it from `transformers.initialization`"}
transformers.pytorch_utils.torch_int_div: {pkg: transformers, removed: "4.28", use: 'write `torch.div(a, b, rounding_mode="floor")`'}
transformers.pytorch_utils.find_pruneable_heads_and_indices: {pkg: transformers, removed: "5.0", use: "remove head pruning"}
transformers.trainer.ALL_LAYERNORM_LAYERS: {pkg: transformers, removed: "4.53", use: "import it from `transformers.pytorch_utils`"}
transformers.trainer_utils.ShardedDDPOption: {pkg: transformers, removed: "4.35", use: "use FSDP"}
transformers.models.llama.modeling_llama.LlamaFlashAttention2: {pkg: transformers, removed: "4.48", use: "use `LlamaAttention` with `attn_implementation`"}
transformers.models.llama.modeling_llama.LlamaSdpaAttention: {pkg: transformers, removed: "4.48", use: "use `LlamaAttention` with `attn_implementation`"}
transformers.models.bloom.modeling_bloom._expand_mask: {pkg: transformers, removed: "4.35", use: "use `_prepare_4d_attention_mask` from `transformers.modeling_attn_mask_utils`"}
transformers.models.clip.modeling_clip._expand_mask: {pkg: transformers, removed: "4.35", use: "use `_prepare_4d_attention_mask` from `transformers.modeling_attn_mask_utils`"}
transformers.utils.FLAX_WEIGHTS_NAME: {pkg: transformers, removed: "5.0", use: "remove the import and its uses"}
transformers.utils.is_tf_available: {pkg: transformers, removed: "5.0", use: "remove the import and its uses"}
transformers.utils.is_flax_available: {pkg: transformers, removed: "5.0", use: "remove the import and its uses"}
transformers.utils.is_safetensors_available: {pkg: transformers, removed: "5.0", use: "remove the import and its uses"}
transformers.utils.send_example_telemetry: {pkg: transformers, removed: "4.57", use: "remove the import and its uses"}
transformers.utils.LossKwargs: {pkg: transformers, removed: "4.54", use: "remove the import and its uses"}
transformers.utils.import_utils.is_torch_fx_available: {pkg: transformers, removed: "5.0", use: "write `True`"}
transformers.EncoderDecoderCache: {pkg: transformers, added: "4.43"}
transformers.Cache: {pkg: transformers, added: "4.36"}
transformers.DynamicCache: {pkg: transformers, added: "4.36"}
transformers.StaticCache: {pkg: transformers, added: "4.38"}
transformers.BitsAndBytesConfig: {pkg: transformers, added: "4.27"}
transformers.GenerationConfig: {pkg: transformers, added: "4.25"}
transformers.AutoImageProcessor: {pkg: transformers, added: "4.25"}
transformers.AutoProcessor: {pkg: transformers, added: "4.13"}
transformers.AutoModelForImageTextToText: {pkg: transformers, added: "4.46"}
transformers.TextIteratorStreamer: {pkg: transformers, added: "4.28"}
transformers.GPTQConfig: {pkg: transformers, added: "4.32"}
transformers.AwqConfig: {pkg: transformers, added: "4.35"}
transformers.is_torch_xla_available: {pkg: transformers, added: "4.39"}
transformers.Seq2SeqTrainer: {pkg: transformers, added: "4.2"}
transformers.LlamaTokenizer: {pkg: transformers, added: "4.28"}
transformers.LlamaForCausalLM: {pkg: transformers, added: "4.28"}
transformers.LlamaConfig: {pkg: transformers, added: "4.28"}
transformers.MistralForCausalLM: {pkg: transformers, added: "4.34"}
transformers.Qwen2ForCausalLM: {pkg: transformers, added: "4.37"}
transformers.Qwen2VLForConditionalGeneration: {pkg: transformers, added: "4.45"}
transformers.CLIPImageProcessor: {pkg: transformers, added: "4.25"}
transformers.CLIPTextModelWithProjection: {pkg: transformers, added: "4.25"}
transformers.SiglipVisionModel: {pkg: transformers, added: "4.37"}
transformers.WhisperProcessor: {pkg: transformers, added: "4.23"}
transformers.MllamaForConditionalGeneration: {pkg: transformers, added: "4.45"}
transformers.LlavaForConditionalGeneration: {pkg: transformers, added: "4.36"}
transformers.Qwen2_5_VLForConditionalGeneration: {pkg: transformers, added: "4.49"}
transformers.Gemma3ForConditionalGeneration: {pkg: transformers, added: "4.50"}
transformers.Qwen3ForCausalLM: {pkg: transformers, added: "4.51"}
transformers.Qwen3VLForConditionalGeneration: {pkg: transformers, added: "4.57"}
transformers.cache_utils: {pkg: transformers, added: "4.36"}
transformers.modeling_attn_mask_utils: {pkg: transformers, added: "4.35"}
transformers.modeling_rope_utils: {pkg: transformers, added: "4.43"}
transformers.modeling_flash_attention_utils: {pkg: transformers, added: "4.43"}
transformers.modeling_layers: {pkg: transformers, added: "4.52"}
transformers.masking_utils: {pkg: transformers, added: "4.53"}
transformers.integrations.deepspeed: {pkg: transformers, added: "4.33"}
transformers.video_utils: {pkg: transformers, added: "4.52"}
transformers.utils.is_flash_attn_2_available: {pkg: transformers, added: "4.35"}
transformers.utils.is_flash_attn_greater_or_equal_2_10: {pkg: transformers, added: "4.36"}
transformers.utils.is_torch_npu_available: {pkg: transformers, added: "4.32"}
transformers.utils.is_torch_mlu_available: {pkg: transformers, added: "4.40"}
transformers.utils.TransformersKwargs: {pkg: transformers, added: "4.54"}
transformers.utils.auto_docstring: {pkg: transformers, added: "4.52"}
transformers.image_utils.VideoInput: {pkg: transformers, removed: "4.52", use: "import it from `transformers.video_utils`"}
DynamicCache.get_max_length: {pkg: transformers, removed: "4.49", use: "write `get_max_cache_shape()`"}
DynamicCache.get_usable_length: {pkg: transformers, removed: "4.54", use: "write `get_seq_length()`"}
DynamicCache.seen_tokens: {pkg: transformers, removed: "4.54", use: "write `get_seq_length()`"}
DynamicCache.key_cache: {pkg: transformers, removed: "4.56", use: "write `layers[i].keys`"}
DynamicCache.from_legacy_cache: {pkg: transformers, removed: "5.0", use: "build a `DynamicCache` directly"}
'*._extract_past_from_model_output': {pkg: transformers, removed: "4.49", use: "read `outputs.past_key_values`"}
'*.sp_tokenizer': {pkg: transformers, changed: "4.34", use: "set `self.sp_tokenizer` before `super().__init__` in the model's tokenizer file", note: &note-4-34 "The base tokenizer now reads the vocabulary in its constructor, before the model's own class has loaded it."}
BaichuanTokenizer.sp_model: {pkg: transformers, changed: "4.34", use: "load `self.sp_model` before `super().__init__` in the model's tokenizer file", note: *note-4-34}
InternLMTokenizer.sp_model: {pkg: transformers, changed: "4.34", use: "load `self.sp_model` before `super().__init__` in the model's tokenizer file", note: *note-4-34}
ChatGLMTokenizer.tokenizer: {pkg: transformers, changed: "4.34", use: "set `self.tokenizer` before `super().__init__` in the model's tokenizer file", note: *note-4-34}
BertTokenizer.max_len: {pkg: transformers, removed: "4.0", use: "write `model_max_length`"}
RobertaTokenizer.max_len: {pkg: transformers, removed: "4.0", use: "write `model_max_length`"}
GPT2Tokenizer.max_len: {pkg: transformers, removed: "4.0", use: "write `model_max_length`"}
'*.encode_plus': {pkg: transformers, removed: "5.0", use: "call the tokenizer itself"}
'*.batch_encode_plus': {pkg: transformers, removed: "5.0", use: "call the tokenizer itself"}
'*.as_target_tokenizer': {pkg: transformers, removed: "5.0", use: "pass `text_target=`"}
'*.apply_chat_template': {pkg: transformers, added: "4.34"}
TrainingArguments(evaluation_strategy): {pkg: transformers, removed: "4.51", use: "write `eval_strategy`", renamed: eval_strategy}
Seq2SeqTrainingArguments(evaluation_strategy): {pkg: transformers, removed: "4.51", use: "write `eval_strategy`", renamed: eval_strategy}
SFTConfig(evaluation_strategy): {pkg: transformers, removed: "4.51", use: "write `eval_strategy`", renamed: eval_strategy}
DPOConfig(evaluation_strategy): {pkg: transformers, removed: "4.51", use: "write `eval_strategy`", renamed: eval_strategy}
'*(evaluation_strategy)': {pkg: transformers, removed: "4.51", use: "write `eval_strategy`", renamed: eval_strategy}
TrainingArguments(eval_strategy): {pkg: transformers, added: "4.41", use: "write `evaluation_strategy`"}
'*(eval_strategy)': {pkg: transformers, added: "4.41", use: "write `evaluation_strategy`"}
TrainingArguments(evaluate_during_training): {pkg: transformers, removed: "4.0", use: 'write `eval_strategy="steps"`'}
'*(evaluate_during_training)': {pkg: transformers, removed: "4.0", use: 'write `eval_strategy="steps"`'}
TrainingArguments(overwrite_output_dir): {pkg: transformers, removed: "5.0", use: "remove it", obsolete: true}
Seq2SeqTrainingArguments(overwrite_output_dir): {pkg: transformers, removed: "5.0", use: "remove it", obsolete: true}
SFTConfig(overwrite_output_dir): {pkg: transformers, removed: "5.0", use: "remove it", obsolete: true}
TrainingArguments(group_by_length): {pkg: transformers, removed: "5.2", use: 'write `train_sampling_strategy="group_by_length"`'}
Seq2SeqTrainingArguments(group_by_length): {pkg: transformers, removed: "5.2", use: 'write `train_sampling_strategy="group_by_length"`'}
SFTConfig(group_by_length): {pkg: transformers, removed: "5.2", use: 'write `train_sampling_strategy="group_by_length"`'}
TrainingArguments(no_cuda): {pkg: transformers, removed: "5.0", use: "write `use_cpu`", renamed: use_cpu}
TrainingArguments(per_gpu_train_batch_size): {pkg: transformers, removed: "5.0", use: "write `per_device_train_batch_size`", renamed: per_device_train_batch_size}
TrainingArguments(save_safetensors): {pkg: transformers, removed: "5.0", use: "remove it", obsolete: true}
TrainingArguments(use_mps_device): {pkg: transformers, removed: "5.0", use: "remove it", obsolete: true}
TrainingArguments(dispatch_batches): {pkg: transformers, removed: "4.51", use: "set it in `accelerator_config`"}
TrainingArguments(warmup_ratio): {pkg: transformers, removed: "5.15", use: "pass the fraction as `warmup_steps`"}
TrainingArguments(logging_dir): {pkg: transformers, removed: "5.15", use: "set `TENSORBOARD_LOGGING_DIR`"}
TrainingArguments(bf16): {pkg: transformers, added: "4.13"}
TrainingArguments(optim): {pkg: transformers, added: "4.16"}
TrainingArguments(gradient_checkpointing_kwargs): {pkg: transformers, added: "4.35"}
TrainingArguments(neftune_noise_alpha): {pkg: transformers, added: "4.35"}
TrainingArguments(save_only_model): {pkg: transformers, added: "4.36"}
Trainer(tokenizer): {pkg: transformers, removed: "5.0", use: "write `processing_class=tokenizer`"}
Seq2SeqTrainer(tokenizer): {pkg: transformers, removed: "5.0", use: "write `processing_class=tokenizer`"}
Trainer(processing_class): {pkg: transformers, added: "4.46", use: "write `tokenizer=`"}
Seq2SeqTrainer(processing_class): {pkg: transformers, added: "4.46", use: "write `tokenizer=`"}
'*(processing_class)': {pkg: transformers, added: "4.46", use: "write `tokenizer=`"}
'*(num_items_in_batch)': {pkg: transformers, changed: "4.46", use: "add `num_items_in_batch=None` to the parameters of your `compute_loss` or `training_step` override"}
_pad(padding_side): {pkg: transformers, changed: "4.45", use: "add `padding_side=None` to the parameters of the tokenizer's `_pad`"}
_set_gradient_checkpointing(enable): {pkg: transformers, changed: "4.35", use: "delete the model's own `_set_gradient_checkpointing`"}
gradient_checkpointing_enable(gradient_checkpointing_kwargs): {pkg: transformers, added: "4.35"}
'*(load_in_8bit)': {pkg: transformers, removed: "5.0", use: "pass `quantization_config=BitsAndBytesConfig(load_in_8bit=True)`", note: &note-5-0 "Versions before 4.30 do not take it either, and need an upgrade."}
'*(load_in_4bit)': {pkg: transformers, removed: "5.0", use: "pass `quantization_config=BitsAndBytesConfig(load_in_4bit=True)`", note: *note-5-0}
'*(attn_implementation)': {pkg: transformers, added: "4.36"}
'*(use_flash_attention_2)': {pkg: transformers, removed: "4.53", use: 'write `attn_implementation="flash_attention_2"`'}
'training_step[4]': {pkg: transformers, changed: "4.46", use: "add `num_items_in_batch=None` to the parameters of your override", note: "the Trainer also passes `num_items_in_batch`"}
'log[3]': {pkg: transformers, changed: "4.47", use: "add `start_time=None` to the parameters of your override, or upgrade trl", note: "the Trainer also passes `start_time`"}
'_get_train_sampler[2]': {pkg: transformers, changed: "4.52", use: "add `train_dataset=None` to the parameters of your override", note: "the Trainer also passes the data set"}
'get_batch_samples[4]': {pkg: transformers, changed: "4.50", use: "add `device=None` to the parameters of your override", note: "the Trainer also passes `device`"}
'_maybe_log_save_evaluate[ignore_keys_for_eval]': {pkg: transformers, changed: "4.38", use: "pass `grad_norm` after the loss", note: "it also takes `grad_norm`"}
forward(padding_mask): {pkg: transformers, changed: "4.34", use: "add `padding_mask=None` to the parameters of the patched `forward`"}
forward(logits_to_keep): {pkg: transformers, added: "4.49"}
LlamaRotaryEmbedding(seq_len): {pkg: transformers, removed: "4.39", use: "pass `position_ids`"}
LlamaAttention.num_heads: {pkg: transformers, removed: "4.48", use: "read `config.num_attention_heads`"}
LlamaAttention.rotary_emb: {pkg: transformers, removed: "4.48", use: "use the `position_embeddings` argument"}
LlamaAttention.hidden_size: {pkg: transformers, removed: "4.48", use: "read `config.hidden_size`"}
Qwen2Attention.num_heads: {pkg: transformers, removed: "4.48", use: "read `config.num_attention_heads`"}
Qwen2Attention.rotary_emb: {pkg: transformers, removed: "4.48", use: "use the `position_embeddings` argument"}
Qwen2Attention.hidden_size: {pkg: transformers, removed: "4.48", use: "read `config.hidden_size`"}
MistralAttention.num_heads: {pkg: transformers, removed: "4.48", use: "read `config.num_attention_heads`"}
MistralAttention.rotary_emb: {pkg: transformers, removed: "4.48", use: "use the `position_embeddings` argument"}
MistralAttention.hidden_size: {pkg: transformers, removed: "4.48", use: "read `config.hidden_size`"}
Trainer.use_amp: {pkg: transformers, removed: "4.20", use: "let `self.accelerator` handle it"}
Trainer.do_grad_scaling: {pkg: transformers, removed: "4.35", use: "let `self.accelerator` handle it"}
Trainer.sharded_ddp: {pkg: transformers, removed: "4.35", use: "let `self.accelerator` handle it"}
Seq2SeqTrainer.use_amp: {pkg: transformers, removed: "4.13", use: "let `self.accelerator` handle it"}
Trainer.tokenizer: {pkg: transformers, removed: "5.0", use: "write `processing_class`"}
transformers.TrainerCallback: {pkg: transformers, added: "3.4"}
transformers.EarlyStoppingCallback: {pkg: transformers, added: "4.1"}
transformers.DataCollatorForSeq2Seq: {pkg: transformers, added: "4.3"}
transformers.DataCollatorWithFlattening: {pkg: transformers, added: "4.44"}
transformers.get_scheduler: {pkg: transformers, added: "4.2"}
transformers.Mxfp4Config: {pkg: transformers, added: "4.55"}
transformers.TorchAoConfig: {pkg: transformers, added: "4.45"}
transformers.HqqConfig: {pkg: transformers, added: "4.41"}
transformers.models.llama: {pkg: transformers, added: "4.28"}
transformers.models.mistral: {pkg: transformers, added: "4.34"}
transformers.models.mixtral: {pkg: transformers, added: "4.36"}
transformers.models.qwen2: {pkg: transformers, added: "4.37"}
transformers.models.qwen2_vl: {pkg: transformers, added: "4.45"}
transformers.models.qwen2_5_vl: {pkg: transformers, added: "4.49"}
transformers.models.qwen3: {pkg: transformers, added: "4.51"}
transformers.models.qwen3_vl: {pkg: transformers, added: "4.57"}
transformers.models.gemma: {pkg: transformers, added: "4.38"}
transformers.models.gemma2: {pkg: transformers, added: "4.42"}
transformers.models.gemma3: {pkg: transformers, added: "4.50"}
transformers.models.mllama: {pkg: transformers, added: "4.45"}
transformers.models.siglip: {pkg: transformers, added: "4.37"}
transformers.models.whisper: {pkg: transformers, added: "4.23"}
transformers.AutoModelForCausalLM: {pkg: transformers, added: "3.0"}
transformers.AutoModelForSeq2SeqLM: {pkg: transformers, added: "3.0"}
transformers.AutoModelForMaskedLM: {pkg: transformers, added: "3.0"}
transformers.tokenization_utils_fast: {pkg: transformers, removed: "5.0", use: "import what remains of it from `transformers`"}
transformers.onnx: {pkg: transformers, removed: "5.0", use: "import what remains of it from `transformers`"}
transformers.benchmark: {pkg: transformers, removed: "4.49", use: "import what remains of it from `transformers`"}
transformers.BertAdam: {pkg: transformers, removed: "2.0", use: "use `torch.optim.AdamW`", back: "Or import it from its older package: `pip install pytorch-pretrained-bert`."}
transformers.WarmupCosineSchedule: {pkg: transformers, removed: "2.2", use: "use `get_cosine_schedule_with_warmup`"}
ForCausalLM(dtype): {pkg: transformers, added: "4.56", use: "write `torch_dtype`"}
ForConditionalGeneration(dtype): {pkg: transformers, added: "4.56", use: "write `torch_dtype`"}
seed_worker[num_workers]: {pkg: transformers, changed: "4.52", note: "`seed_worker` also takes the worker count and the rank", use: "upgrade trl, or pass `partial(seed_worker, num_workers=n, rank=r)` as `worker_init_fn`"}
