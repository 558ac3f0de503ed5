# A name as tutorials write it -> the `statement` that imports it. `in_torch` and `in_paddle` are its forms in
# PyTorch and Paddle code.

os: {statement: import os}
sys: {statement: import sys}
re: {statement: import re}
math: {statement: import math}
json: {statement: import json}
time: {statement: import time}
random: {statement: import random}
glob: {statement: import glob}
copy: {statement: import copy}
csv: {statement: import csv}
pickle: {statement: import pickle}
shutil: {statement: import shutil}
argparse: {statement: import argparse}
itertools: {statement: import itertools}
functools: {statement: import functools}
collections: {statement: import collections}
warnings: {statement: import warnings}
logging: {statement: import logging}
gc: {statement: import gc}
Path: {statement: from pathlib import Path}
OrderedDict: {statement: from collections import OrderedDict}
defaultdict: {statement: from collections import defaultdict}
Counter: {statement: from collections import Counter}
deque: {statement: from collections import deque}
namedtuple: {statement: from collections import namedtuple}
partial: {statement: from functools import partial}
deepcopy: {statement: from copy import deepcopy}
Optional: {statement: from typing import Optional}
Union: {statement: from typing import Union}
List: {statement: from typing import List}
Dict: {statement: from typing import Dict}
Tuple: {statement: from typing import Tuple}
Any: {statement: from typing import Any}
Callable: {statement: from typing import Callable}

numpy: {statement: import numpy}
pandas: {statement: import pandas}
scipy: {statement: import scipy}
sklearn: {statement: import sklearn}
matplotlib: {statement: import matplotlib}
cv2: {statement: import cv2}
PIL: {statement: import PIL}
h5py: {statement: import h5py}
yaml: {statement: import yaml}
nltk: {statement: import nltk}
librosa: {statement: import librosa}
gym: {statement: import gym}
wandb: {statement: import wandb}
np: {statement: import numpy as np}
pd: {statement: import pandas as pd}
plt: {statement: import matplotlib.pyplot as plt}
sns: {statement: import seaborn as sns}
tqdm: {statement: from tqdm import tqdm}
Image: {statement: from PIL import Image}
train_test_split: {statement: from sklearn.model_selection import train_test_split}
KFold: {statement: from sklearn.model_selection import KFold}
StratifiedKFold: {statement: from sklearn.model_selection import StratifiedKFold}
GridSearchCV: {statement: from sklearn.model_selection import GridSearchCV}
cross_val_score: {statement: from sklearn.model_selection import cross_val_score}
accuracy_score: {statement: from sklearn.metrics import accuracy_score}
f1_score: {statement: from sklearn.metrics import f1_score}
roc_auc_score: {statement: from sklearn.metrics import roc_auc_score}
confusion_matrix: {statement: from sklearn.metrics import confusion_matrix}
classification_report: {statement: from sklearn.metrics import classification_report}
LabelEncoder: {statement: from sklearn.preprocessing import LabelEncoder}
StandardScaler: {statement: from sklearn.preprocessing import StandardScaler}
MinMaxScaler: {statement: from sklearn.preprocessing import MinMaxScaler}

torch: {statement: import torch}
torchvision: {statement: import torchvision}
torchaudio: {statement: import torchaudio}
timm: {statement: import timm}
nn: {statement: import torch.nn as nn, in_paddle: import paddle.nn as nn}
F: {statement: import torch.nn.functional as F, in_paddle: import paddle.nn.functional as F}
optim: {statement: import torch.optim as optim}
dist: {statement: import torch.distributed as dist, in_paddle: import paddle.distributed as dist}
cudnn: {statement: import torch.backends.cudnn as cudnn}
Tensor: {statement: from torch import Tensor}
autograd: {statement: from torch import autograd}
Variable: {statement: from torch.autograd import Variable}
lr_scheduler: {statement: from torch.optim import lr_scheduler}
DataLoader: {statement: from torch.utils.data import DataLoader, in_paddle: from paddle.io import DataLoader}
Dataset: {statement: from torch.utils.data import Dataset, in_paddle: from paddle.io import Dataset}
TensorDataset: {statement: from torch.utils.data import TensorDataset, in_paddle: from paddle.io import TensorDataset}
Subset: {statement: from torch.utils.data import Subset, in_paddle: from paddle.io import Subset}
random_split: {statement: from torch.utils.data import random_split, in_paddle: from paddle.io import random_split}
SubsetRandomSampler: {statement: from torch.utils.data import SubsetRandomSampler}
WeightedRandomSampler: {statement: from torch.utils.data import WeightedRandomSampler}
pad_sequence: {statement: from torch.nn.utils.rnn import pad_sequence}
pack_padded_sequence: {statement: from torch.nn.utils.rnn import pack_padded_sequence}
pad_packed_sequence: {statement: from torch.nn.utils.rnn import pad_packed_sequence}
SummaryWriter: {statement: from torch.utils.tensorboard import SummaryWriter}
transforms: {statement: from torchvision import transforms, in_paddle: from paddle.vision import transforms}
ImageFolder: {statement: from torchvision.datasets import ImageFolder}
ToTensor: {statement: from torchvision.transforms import ToTensor}
pl: {statement: import pytorch_lightning as pl}
AutoTokenizer: {statement: from transformers import AutoTokenizer}
AutoModel: {statement: from transformers import AutoModel}
AutoModelForCausalLM: {statement: from transformers import AutoModelForCausalLM}
AutoModelForSequenceClassification: {statement: from transformers import AutoModelForSequenceClassification}
TrainingArguments: {statement: from transformers import TrainingArguments}
BertTokenizer: {statement: from transformers import BertTokenizer}
BertModel: {statement: from transformers import BertModel}
load_dataset: {statement: from datasets import load_dataset}

tf: {statement: import tensorflow as tf}
tensorflow: {statement: import tensorflow}
tfds: {statement: import tensorflow_datasets as tfds}
hub: {statement: import tensorflow_hub as hub}
keras: {statement: from tensorflow import keras}
K: {statement: from tensorflow.keras import backend as K}
layers: {statement: from tensorflow.keras import layers}
optimizers: {statement: from tensorflow.keras import optimizers}
regularizers: {statement: from tensorflow.keras import regularizers}
Sequential: {statement: from tensorflow.keras.models import Sequential, in_torch: from torch.nn import Sequential, in_paddle: from paddle.nn import Sequential}
Model: {statement: from tensorflow.keras.models import Model}
load_model: {statement: from tensorflow.keras.models import load_model}
Input: {statement: from tensorflow.keras.layers import Input}
Dense: {statement: from tensorflow.keras.layers import Dense}
Flatten: {statement: from tensorflow.keras.layers import Flatten, in_torch: from torch.nn import Flatten, in_paddle: from paddle.nn import Flatten}
Dropout: {statement: from tensorflow.keras.layers import Dropout, in_torch: from torch.nn import Dropout, in_paddle: from paddle.nn import Dropout}
Activation: {statement: from tensorflow.keras.layers import Activation}
Conv1D: {statement: from tensorflow.keras.layers import Conv1D, in_paddle: from paddle.nn import Conv1D}
Conv2D: {statement: from tensorflow.keras.layers import Conv2D, in_paddle: from paddle.nn import Conv2D}
Conv2DTranspose: {statement: from tensorflow.keras.layers import Conv2DTranspose, in_paddle: from paddle.nn import Conv2DTranspose}
MaxPooling1D: {statement: from tensorflow.keras.layers import MaxPooling1D}
MaxPooling2D: {statement: from tensorflow.keras.layers import MaxPooling2D}
UpSampling2D: {statement: from tensorflow.keras.layers import UpSampling2D}
GlobalAveragePooling2D: {statement: from tensorflow.keras.layers import GlobalAveragePooling2D}
BatchNormalization: {statement: from tensorflow.keras.layers import BatchNormalization}
Embedding: {statement: from tensorflow.keras.layers import Embedding, in_torch: from torch.nn import Embedding, in_paddle: from paddle.nn import Embedding}
LSTM: {statement: from tensorflow.keras.layers import LSTM, in_torch: from torch.nn import LSTM, in_paddle: from paddle.nn import LSTM}
GRU: {statement: from tensorflow.keras.layers import GRU, in_torch: from torch.nn import GRU, in_paddle: from paddle.nn import GRU}
Bidirectional: {statement: from tensorflow.keras.layers import Bidirectional}
TimeDistributed: {statement: from tensorflow.keras.layers import TimeDistributed}
Lambda: {statement: from tensorflow.keras.layers import Lambda}
Reshape: {statement: from tensorflow.keras.layers import Reshape}
Concatenate: {statement: from tensorflow.keras.layers import Concatenate}
concatenate: {statement: from tensorflow.keras.layers import concatenate}
EarlyStopping: {statement: from tensorflow.keras.callbacks import EarlyStopping}
ModelCheckpoint: {statement: from tensorflow.keras.callbacks import ModelCheckpoint}
to_categorical: {statement: from tensorflow.keras.utils import to_categorical}
plot_model: {statement: from tensorflow.keras.utils import plot_model}
ImageDataGenerator: {statement: from tensorflow.keras.preprocessing.image import ImageDataGenerator}

paddle: {statement: import paddle}
fluid: {statement: import paddle.fluid as fluid}
