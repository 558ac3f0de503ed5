title: The number of feature rows does not match the graph's nodes or edges
match:
  message: 'Expect number of features to match number of (?:nodes|edges)|Expected data to have \d+ rows, got \d+'
confidence: medium
cause: >-
  DGL takes the node count from the largest id in the edges, so isolated nodes at the end are lost and ids that count
  from 1 add one. Self-loops and reverse edges change the edge count.
fixes:
  - summary: >-
      Number the nodes from 0 and pass the count: `dgl.graph((src, dst), num_nodes=len(features))`. Set edge features
      before adding edges.
references:
  - https://github.com/dmlc/dgl/blob/HEAD/python/dgl/heterograph.py
examples:
  - log: |
      dgl._ffi.base.DGLError: Expected data to have 12 rows, got 14.
  - log: |
      dgl._ffi.base.DGLError: Expect number of features to match number of nodes (len(u)). Got 50 and 48 instead.
