"""How a machine performs in one mode, and a combination as one."""
