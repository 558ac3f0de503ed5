# First letter -> the methods and attributes that training scripts use most. A name close to one of them is taken for a typo.
a: {methods: append apply_gradients argmax astype}
b: {methods: backward}
c: {methods: children class_indices clear_grad compile contiguous}
d: {methods: detach}
e: {methods: evaluate}
f: {methods: fit_generator flatten flow_from_directory forward}
h: {methods: history}
l: {methods: load_state_dict load_weights}
'n': {methods: named_parameters numpy}
p: {methods: param_groups parameters permute predict}
r: {methods: requires_grad reshape}
s: {methods: save_pretrained save_weights set_state_dict squeeze state_dict summary}
t: {methods: trainable_variables transpose}
u: {methods: unsqueeze}
z: {methods: zero_grad}
