id: DOC-104
title: "Data sheet: Pappardelle n.101 - 500g box"
status: approved
owner: Quality Assurance
sku: PAS-PAP-500
ingredients: [durum wheat semolina, egg]
allergens: [gluten, egg]
may_contain: [soy]
shelf_life_months: 18
pack:
  net_weight_g: 500
  ean: 8051230001048
  units_per_carton: 12
nutrition_per_100g:
  energy_kcal: 368
  protein_g: 14.6
  carbohydrate_g: 67.2
  fat_g: 3.9
