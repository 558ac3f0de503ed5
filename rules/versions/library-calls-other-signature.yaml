title: "`{raised_in}` calls `{function}` with other arguments than it takes"
match:
  message:
    - '(?P<function>[\w.]+)\(\) missing \d+ required \S+ arguments?'
    - '(?P<function>[\w.]+)\(\) takes (?:from \d+ to )?\d+ positional arguments?'
    - '(?P<function>[\w.]+)\(\) got multiple values for'
  when: raised_in not in ('user', None) and (called_from in ('user', None) or 'ightning' in raised_in)
  unless:
    - message: '\b(?:forward|call|__call__|__init__|__getitem__|\w*collate\w*)\(\)|tf__'
    - {source: '\(\s*(?:self, )?\*\w*', unless: {when: "'ightning' in raised_in"}}
capture: '\b(?P<step>training|validation|test|predict)_step\(\) (?:takes|missing)'
confidence: medium
cause:
  - >-
    Lightning gives `{step if 'ightning' in raised_in else None}_step` a further argument, `{'optimizer_idx' if step == 'training' else 'dataloader_idx'}`, exactly when there are
    several {'optimizers (before version 2.0)' if step == 'training' else 'data loaders'}. The method's signature does not fit the number that
    you return, or was written for another Lightning version.
  - >-
    {raised_in} calls this hook or overridden method with a different number of arguments than its definition has. Usually
    the definition was written for an older or newer version of {raised_in}, and the signature changed in between.{' One
    argument is also missing when a class was passed in place of an instance.' if 'missing 1' in error_message else ''}
fixes:
  - summary: >-
      Add the parameter with a default: `def {step}_step(self, batch, batch_idx, {'optimizer_idx' if step == 'training' else
      'dataloader_idx'}=0)`.{' On Lightning 2, several optimizers need manual optimization.' if step == 'training' else ''}
    when: "'ightning' in raised_in"
  - summary: Give `{function}` the parameters that the installed {raised_in} declares for it, or add `*args, **kwargs`.
    when: not step or 'ightning' not in raised_in
  - summary: Upgrade or downgrade {raised_in} to the version that the project's requirements name.
    kind: environment
  - summary: Pass an instance of the callback, logger or model, with parentheses, as in `callbacks=[MyCallback()]`.
    when: "'missing 1' in error_message and not step"
references: [https://github.com/huggingface/transformers/blob/main/src/transformers/trainer.py]
examples:
  - says: dataloader_idx=0
    log: |
      Traceback (most recent call last):
        File "/home/user/venv/lib/python3.8/site-packages/pytorch_lightning/accelerators/cpu.py", line 60, in validation_step
          output = self.trainer.model.validation_step(*args)
      TypeError: validation_step() takes 3 positional arguments but 4 were given
  - log: |
      Traceback (most recent call last):
        File "/home/user/venv/lib/python3.10/site-packages/transformers/trainer.py", line 3100, in _maybe_save
          self._save_checkpoint(model, trial)
      TypeError: MyTrainer._save_checkpoint() missing 1 required positional argument: 'metrics'
