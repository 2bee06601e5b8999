# complete.zsh FOLDER LINE: prints the line as zsh completes it at a terminal.
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell "fpath=($1 \$fpath); autoload compinit; compinit -u -D; gambol() { print \"got:\$*:\" }"
zpty -w shell "$2"$'\t'
zpty -r shell line '*got:animate*:*'
print -r -- ${line##*got:}
zpty -d shell
