title: A download failed or is corrupt
match:
  message:
    - '(?:failed|unable|not able|could not|cannot|can.t) (?:to )?download'
    - 'download(?:ing)?\b.{0,100}\b(?:failed|error|incomplete|corrupt)'
    - '(?:error|wrong|fail\w*) (?:while|when|during) download'
    - '(?:checksum|md5|sha-?256|hash)\b.{0,60}(?:not match|n.t match|mismatch|fail|incorrect)'
    - '下载.{0,12}失败'
    - '\bquota\b.{0,80}exceeded.{0,40}download'
confidence: low
cause: >-
  The file could not be downloaded, or it is incomplete or an error page. The machine has no network access to that
  host, the URL has moved or hit a quota, or a partial file from an earlier try is still in the cache.
fixes:
  - summary: Delete the partial file from the cache folder and try again, with the proxy set if you need one.
    kind: environment
  - summary: >-
      Download it manually from the project's current link, and put it where the code expects it or pass its local path.
    kind: data
retry: may-succeed
references:
  - https://github.com/PaddlePaddle/PaddleVideo/blob/HEAD/tools/wheel.py
examples:
  - log: |
      RuntimeError: The md5 of tiles.tar does not match the published one
  - log: |
      RuntimeError: The daily quota of the file faces.zip is exceeded and it can't be downloaded.
