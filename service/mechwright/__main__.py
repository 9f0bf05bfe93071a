from mechwright.cli.main import main

main(prog_name="mechwright")
