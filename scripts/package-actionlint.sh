#!/bin/sh
# Checks the workflows with actionlint, which is installed into .tools/ if need be.
. "$(dirname "$0")/package-common.sh"

PATH=$PATH:$root/.tools/actionlint/bin
if ! have actionlint && have micromamba; then
	micromamba create -q -y -p "$root/.tools/actionlint" --override-channels -c conda-forge actionlint=1.7.12 || true
fi
have actionlint || GOBIN=$root/.tools/actionlint/bin go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
actionlint .github/workflows/*.yml
echo 'ok  	actionlint'
