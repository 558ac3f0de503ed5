title: The Lightning Trainer got no valid DataLoader
match:
  message:
    - 'An invalid dataloader was (?:passed to|returned from)'
    - 'You have defined .?\w+_step\(\).?,? but have not passed in a .?(?P<loader>\w+_dataloader)'
confidence: medium
cause:
  - The module defines a step for this phase, but neither it nor the call to the Trainer supplies a `{loader}`.
  - >-
    The loader is None or not iterable. A data module was not recognised because it comes from `pytorch_lightning` while
    the Trainer is from `lightning` (or the reverse), or a `*_dataloader` method has no `return`.
fixes:
  - summary: Define `{loader}()`, pass that loader to the Trainer, or remove the step. Newer Lightning versions only warn.
  - summary: Import the Trainer, module and data module from the same package, and pass it as `datamodule=`.
    when: not loader
  - summary: Return a `DataLoader` from `train_dataloader` and `val_dataloader`.
references:
  - https://github.com/Lightning-AI/pytorch-lightning/blob/HEAD/src/lightning/pytorch/trainer/connectors/data_connector.py
examples:
  - says: "Define `val_dataloader()`"
    log: |
      MisconfigurationException: You have defined `validation_step()`, but have not passed in a `val_dataloader()`.
  - log: |
      TypeError: An invalid dataloader was passed to `Trainer.fit(train_dataloaders=...)`. Found <ImageData object>.
