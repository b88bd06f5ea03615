# Of each figure, over the objects that have it.
[.[] | paths(numbers) as $path | {$path, value: getpath($path)}]
| group_by(.path)
| reduce .[] as $runs ({}; setpath($runs[0].path; $runs | map(.value) | sort | .[length / 2 | floor]))
