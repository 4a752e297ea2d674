title: Includes
