# Methods and helpers that projects override or patch -> the `library` that calls them. `function[argument]` is for one missing
# argument. `note` is a reason for the mismatch other than the version, and `use` its remedy.

validation_step: &evaluation
  library: Lightning
  note: With several validation or test loaders it also passes `dataloader_idx`, and with one it does not.
  use: Define the step as `(self, batch, batch_idx, dataloader_idx=0)`, and return a single loader if you mean to have one.
test_step: *evaluation
predict_step: *evaluation
'on_init_start[trainer]': &class
  library: Lightning
  note: Usually a callback or logger was passed as a class instead of an instance, so that `self` is missing.
  use: 'Instantiate it: `Trainer(callbacks=[MyCallback()], logger=TensorBoardLogger("logs"))`.'
'log_hyperparams[params]': *class
'backward[optimizer_idx]': &lightning {library: Lightning}
optimizer_step: *lightning
optimizer_zero_grad: *lightning
lr_scheduler_step: *lightning
configure_gradient_clipping: *lightning
on_before_optimizer_step: *lightning
on_validation_batch_start: *lightning
on_validation_batch_end: *lightning
on_test_batch_start: *lightning
on_test_batch_end: *lightning
transfer_batch_to_device: *lightning

_save_checkpoint: &transformers {library: transformers}
_load_from_checkpoint: *transformers
_maybe_log_save_evaluate: *transformers
_inner_training_loop: *transformers
_get_eval_sampler: *transformers
_set_gradient_checkpointing: *transformers
_prepare_decoder_attention_mask: *transformers
_update_causal_mask: *transformers
_update_model_kwargs_for_generation: *transformers
_flash_attention_forward: *transformers
prepare_inputs_for_generation: *transformers
prediction_step: *transformers
apply_rotary_pos_emb_flashatt: *transformers
apply_rotary_pos_emb_vision: *transformers
'on_train_start[trainer]': &hook
  library: Lightning
  note: A `Callback`'s hooks take `trainer` and `pl_module`, and a `LightningModule`'s hooks of the same names take neither.
  use: In a `LightningModule`, remove those two parameters and use `self.trainer`. In a `Callback`, keep them, and pass an instance of it.
'on_train_end[trainer]': *hook
'on_fit_start[trainer]': *hook
'on_fit_end[trainer]': *hook
'on_train_epoch_start[trainer]': *hook
'on_train_epoch_end[trainer]': *hook
'on_validation_start[trainer]': *hook
'on_validation_end[trainer]': *hook
'on_validation_epoch_start[trainer]': *hook
'on_validation_epoch_end[trainer]': *hook
'on_test_start[trainer]': *hook
'on_test_end[trainer]': *hook
'on_test_epoch_start[trainer]': *hook
'on_test_epoch_end[trainer]': *hook
