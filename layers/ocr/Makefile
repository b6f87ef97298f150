# `sam build` runs this. Only the OCR function carries this layer.
PLATFORM ?= aarch64
TESSDATA ?= https://raw.githubusercontent.com/tesseract-ocr/tessdata_fast/4.1.0

build-OcrLayer:
	python3.13 -m pip install --quiet --requirement requirements.txt --target "$(ARTIFACTS_DIR)/python" \
		--python-version 3.13 --implementation cp --only-binary :all: --no-deps --no-compile \
		--platform manylinux_2_28_$(PLATFORM)
	while read -r _ name; do \
		curl --fail --silent --show-error --create-dirs \
			--output "$(ARTIFACTS_DIR)/tessdata/$$name" "$(TESSDATA)/$$name" || exit; \
	done < networks.sha256
	(cd "$(ARTIFACTS_DIR)/tessdata" && shasum --algorithm 256 --check --quiet) < networks.sha256
